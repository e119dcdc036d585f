// An audio worklet. It hands the microphone's sound to the page in chunks of 16-bit samples.
const CHUNK = 0.05; // Seconds.

registerProcessor("capture", class extends AudioWorkletProcessor {
  chunk = new Int16Array(Math.round(sampleRate * CHUNK));
  filled = 0;

  process([[samples = new Float32Array(128)]]) {
    for (const sample of samples) {
      this.chunk[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === this.chunk.length) {
        this.port.postMessage(this.chunk);
        this.filled = 0;
      }
    }
    return true;
  }
});
