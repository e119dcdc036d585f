"""pyttsx3 in a process of its own: a line of JSON in, a WAV file out, and an empty line when it is there."""

import json
import os
import sys
import threading
import time

import pyttsx3


def main() -> None:
    done = os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)  # pyttsx3 prints its progress.
    engine = pyttsx3.init()
    engine.setProperty("rate", int(sys.argv[1]))  # Set between utterances, it is sometimes lost.
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    for line in sys.stdin:
        text, file = json.loads(line)
        finished.clear()
        engine.save_to_file(text, file)
        engine.runAndWait()
        finished.wait()  # runAndWait can return before the file is written.
        done.write(b"\n")
        time.sleep(0.01)  # A request that comes while it winds down is cancelled.


if __name__ == "__main__":
    main()
