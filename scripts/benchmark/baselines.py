"""Each engine with its general language model in place of our grammar."""

import vosk
from pocketsphinx import Decoder

from companion.audio.sound import pcm
from companion.language import words
from companion.listening.frames import RATE
from companion.listening.sphinx import Sphinx
from companion.listening.vosk import Vosk


class GeneralSphinx:
    def __init__(self):
        self._decoder = Decoder(loglevel="FATAL")

    def expect(self, grammar):
        pass

    def begin(self, called):
        self._decoder.start_utt()

    def feed(self, samples):
        self._decoder.process_raw(pcm(samples))

    def so_far(self):
        hypothesis = self._decoder.hyp()
        return words.split(hypothesis.hypstr if hypothesis else "")

    def finish(self):
        self._decoder.end_utt()
        return [self.so_far()]


class GeneralVosk(Vosk):
    def expect(self, grammar):
        self._recogniser = vosk.KaldiRecognizer(self._model, RATE)


def recogniser(model, general):
    if model:
        return (GeneralVosk if general else Vosk)(model)
    return GeneralSphinx() if general else Sphinx()
