// This device's microphone and speaker.
const RINGING = 0.3; // Seconds after a reply for which the microphone may still hear it.

export class Sound {
  playing = new Set();
  end = -Infinity;

  // Make it within a tap, or iOS keeps it silent.
  constructor() {
    if (navigator.audioSession) navigator.audioSession.type = "play-and-record";
    this.context = new AudioContext();
    this.loaded = this.context.audioWorklet.addModule("/static/capture.js");
  }

  get isRecording() {
    return this.track?.readyState === "live" && !this.track.muted && this.context.state === "running";
  }

  get isOverAReply() {
    return this.context.currentTime < this.end + RINGING;
  }

  // The listener tells the player from the room by loudness, so the browser must not even that out.
  async record(onChunk) {
    this.context.resume();
    if (this.track?.readyState === "live") return;
    const audio = { echoCancellation: true, noiseSuppression: false, autoGainControl: false };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    [this.track] = stream.getAudioTracks();
    await this.loaded;
    if (this.context.state === "closed") return this.track.stop();
    this.capture ??= new AudioWorkletNode(this.context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    this.capture.port.onmessage = ({ data }) => onChunk(data);
    this.source?.disconnect();
    this.source = this.context.createMediaStreamSource(stream);
    this.source.connect(this.capture).connect(this.context.destination); // It is silent, but runs only if connected.
  }

  // After whatever is playing.
  async play(wav) {
    const source = this.context.createBufferSource();
    source.buffer = await this.context.decodeAudioData(wav);
    source.connect(this.context.destination);
    source.onended = () => this.playing.delete(source);
    const start = Math.max(this.context.currentTime, this.end);
    source.start(start);
    this.playing.add(source);
    this.end = start + source.buffer.duration;
  }

  hush() {
    for (const source of this.playing) source.stop();
    this.end = Math.min(this.end, this.context.currentTime);
  }

  close() {
    this.track?.stop();
    this.context.close();
  }
}
