"""pyttsx3 in a process of its own: a line of JSON in, a WAV file out, and an empty line when it is there."""

import json
import os
import sys
import threading

import pyttsx3


def main() -> None:
    done = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)  # pyttsx3 prints its progress.
    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    for line in sys.stdin:
        text, words_per_minute, file = json.loads(line)
        finished.clear()
        engine.setProperty("rate", words_per_minute)
        engine.save_to_file(text, file)
        engine.runAndWait()
        finished.wait()  # runAndWait can return before the file is written.
        done.write(b"\n")


if __name__ == "__main__":
    main()
