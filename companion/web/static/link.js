// One link to the companion: this device's sound goes up, and the sentences of its replies come down.
// Any failure ends it, and what had not been sent is dropped with it.
const PATIENCE = 2500; // Milliseconds for a request, and so the most that sound can wait.

export class Refused extends Error {} // Trying again would not help.

export class Link {
  waiting = [];
  sent = 0;
  over = new AbortController();

  // `after` is the key of the link that this one mends.
  async open(rate, after) {
    const response = await this.post("", { rate, ...(after && { after }) });
    this.key = (await response.json()).key;
  }

  // Until it fails. `speaker` has `play` and `hush`.
  run(speaker) {
    return Promise.all([this.upload(), this.download(speaker)]).finally(() => this.over.abort());
  }

  send(samples, marks) {
    if (!this.key) return;
    this.waiting.push({ samples, marks, at: Date.now() });
    this.wake?.();
  }

  end() {
    if (this.key) fetch(`/api/links/${this.key}/end`, { method: "POST", keepalive: true }).catch(() => {});
    this.key = null;
    this.over.abort();
  }

  async upload() {
    for (;;) {
      if (!this.waiting.length) await new Promise((wake) => (this.wake = wake));
      const [{ marks, at }] = this.waiting;
      if (Date.now() - at > PATIENCE) throw new Error("The sound is stale.");
      const unlike = this.waiting.findIndex((chunk) => String(chunk.marks) !== String(marks));
      const body = new Blob(this.waiting.splice(0, unlike < 0 ? Infinity : unlike).map((chunk) => chunk.samples));
      await this.post(`/${this.key}/sound`, [["start", this.sent], ...marks.map((mark) => [mark, ""])], await body.arrayBuffer());
      this.sent += body.size / 2;
    }
  }

  async download(speaker) {
    for (;;) {
      const response = await this.post(`/${this.key}/sentence`, {}, null, 6 * PATIENCE);
      if (response.status === 205) speaker.hush();
      if (response.status === 200) await speaker.play(await response.arrayBuffer());
    }
  }

  async post(path, query, body, patience = PATIENCE) {
    const timer = setTimeout(() => this.over.abort(), patience);
    const request = fetch(`/api/links${path}?${new URLSearchParams(query)}`, { method: "POST", body, signal: this.over.signal });
    const response = await request.finally(() => clearTimeout(timer));
    if (response.ok) return response;
    const { error } = await response.json();
    throw [403, 409, 422].includes(response.status) ? new Refused(error) : new Error(error);
  }
}
