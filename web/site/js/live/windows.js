// Picks one of a browser's windows to work for them all. It needs only a BroadcastChannel: Web
// Locks and service workers are withheld from plain HTTP, and some phones have no SharedWorker.
//
// The leader is the window that the user came to last, which a phone does not freeze and a browser
// allows to make a sound. The others keep calling it, and take over if it stops answering. A
// background window's timers are slowed but its messages are not, so it still answers in time.

const CALL_MILLIS = 2000;
const SUCCESSION_MILLIS = 300;

/**
 * @template News
 * @typedef {{from: number} & (
 *   | {type: 'lead', since: number}
 *   | {type: 'wish', wishes: string[]}
 *   | {type: 'leave'}
 *   | {type: 'news', news: News}
 * )} Message
 */

/**
 * @template News
 * @typedef {object} Duties
 * @property {(signal: AbortSignal) => void} lead the signal aborts when another window takes over
 * @property {() => void} onNewWish a window has joined, or wants something that it did not before
 * @property {(news: News) => void} onNews
 */

/** @template News */
export class WindowGroup {
  #id = Math.random();
  #channel;
  #duties;
  #membership = new AbortController();
  /** @type {AbortController | null} */
  #leadership = null;
  /** The latest claim to lead. Of two made at the same time, the higher `from` wins. */
  #claim = { since: 0, from: 0 };
  #isAnswered = true;
  /** What each window wants, the one heard from last at the end. @type {Map<number, string[]>} */
  #wishes = new Map();

  /** @param {string} name @param {Duties<News>} duties */
  constructor(name, duties) {
    this.#duties = duties;
    this.#channel = new BroadcastChannel(name);
    this.#channel.onmessage = ({ data }) => this.#receive(data);
    const { signal } = this.#membership;
    for (const event of ['pointerdown', 'keydown', 'visibilitychange']) {
      addEventListener(event, () => document.hidden || this.takeLead(), { signal });
    }
    const calling = setInterval(() => this.#call(), CALL_MILLIS);
    signal.addEventListener('abort', () => clearInterval(calling));
  }

  get isLeader() {
    return this.#leadership !== null;
  }

  /** All that any window wants, the most recently confirmed first. */
  get wishes() {
    return [...new Set([...this.#wishes.values()].reverse().flat())];
  }

  /** Says what this window wants from now on. @param {string[]} wishes */
  wish(wishes) {
    this.#noteWishes(this.#id, wishes);
    this.#post({ type: 'wish', from: this.#id, wishes });
  }

  /** Tells every window, this one included. @param {News} news */
  share(news) {
    this.#post({ type: 'news', from: this.#id, news });
    this.#duties.onNews(news);
  }

  takeLead() {
    if (this.#leadership || this.#membership.signal.aborted) return;
    this.#claim = { since: Math.max(Date.now(), this.#claim.since + 1), from: this.#id };
    this.#leadership = new AbortController();
    this.#post({ type: 'lead', ...this.#claim });
    this.#duties.lead(this.#leadership.signal);
  }

  leave() {
    this.#post({ type: 'leave', from: this.#id });
    this.#stepDown();
    this.#membership.abort();
    this.#channel.close();
  }

  #stepDown() {
    this.#leadership?.abort();
    this.#leadership = null;
  }

  #call() {
    if (this.#leadership) return;
    if (!this.#isAnswered) return this.takeLead();
    this.#isAnswered = false;
    this.#repeatWishes();
  }

  #repeatWishes() {
    this.wish(this.#wishes.get(this.#id) ?? []);
  }

  /** @param {number} from @param {string[]} wishes */
  #noteWishes(from, wishes) {
    const before = this.#wishes.get(from);
    this.#wishes.delete(from);
    this.#wishes.set(from, wishes);
    if (!before || wishes.some((wish) => !before.includes(wish))) this.#duties.onNewWish();
  }

  /** @param {Message<News>} message */
  #receive(message) {
    const { from } = message;
    if (message.type === 'news') return this.#duties.onNews(message.news);
    if (message.type === 'leave') return this.#noteDeparture(from);
    if (message.type === 'wish') this.#noteWishes(from, message.wishes);
    else this.#noteClaim(message.since, from);
    if (this.#leadership) this.#post({ type: 'lead', ...this.#claim });
  }

  /** @param {number} since @param {number} from */
  #noteClaim(since, from) {
    this.#isAnswered = true;
    if ((since - this.#claim.since || from - this.#claim.from) <= 0) return;
    this.#claim = { since, from };
    this.#stepDown();
    this.#repeatWishes();
  }

  /** @param {number} from */
  #noteDeparture(from) {
    this.#wishes.delete(from);
    // After a random pause, so that the first successor is usually the only one.
    const succeed = () => this.#claim.from === from && this.takeLead();
    setTimeout(succeed, Math.random() * SUCCESSION_MILLIS);
  }

  /** @param {Message<News>} message */
  #post(message) {
    if (!this.#membership.signal.aborted) this.#channel.postMessage(message);
  }
}
