// The two players' panels: name, piece, count (such as discs) and clock.

import { playerAddress } from '../addresses.js';
import { isConnectionLost } from '../api/connection.js';
import { serverNow } from '../api/http.js';
import { fill, h } from '../dom.js';
import { DAY_SECONDS, hasClock, isAwaitingArrival, isDeleted, SEATS } from '../game.js';
import { moduleOf } from '../kinds.js';
import { occupantName, sideName, signed } from '../text/describe.js';
import { text } from '../text/language.js';

const TICK_MILLIS = 200;
const LOW_TIME_MILLIS = 10_000;

/** @param {AbortSignal} [signal] stops the clocks. Without a signal, no clocks are shown. */
export function createSeats(signal) {
  const element = h('div', { class: 'seats' });
  const clocks = SEATS.map(() => h('span', { class: 'clock', role: 'timer', hidden: true }));
  /** @type {Api.Game | undefined} */
  let shown;

  function tick() {
    if (!shown || !signal) return;
    for (const [index, clock] of clocks.entries()) {
      const left = timeLeft(shown, SEATS[index]);
      clock.hidden = left === null;
      if (left === null) continue;
      // If the server is down it will give the time back, so only it can say that time is up.
      const reading = left === 0 && isConnectionLost() ? '–:––' : formatClock(left);
      if (clock.textContent !== reading) clock.textContent = reading;
      clock.classList.toggle('low-time', left < LOW_TIME_MILLIS && shown.turn === SEATS[index]);
    }
  }

  if (signal) {
    const ticking = setInterval(tick, TICK_MILLIS);
    signal.addEventListener('abort', () => clearInterval(ticking));
  }
  return {
    element,
    /** @param {Api.Game} game */
    show(game) {
      shown = game;
      fill(
        element,
        SEATS.map((seat, index) => drawSeat(game, seat, clocks[index])),
      );
      tick();
    },
  };
}

/** @param {Api.Game} game @param {Api.Seat} seat @param {Node} clock */
function drawSeat(game, seat, clock) {
  const player = game.options.hotseat || isDeleted(game.seats[seat]) ? null : game.seats[seat];
  const [name, side] = [occupantName(game, seat), sideName(game.kind, seat)];
  const change = game.rating_change?.[seat];
  const isMine = player && seat === game.you;
  const notes = [
    name !== side && side,
    change ? text.play.points(signed(change)) : isMine && text.play.you,
  ];
  const module = moduleOf(game.kind);
  // The board of a result without its moves is not the one on which the game ended.
  const isBoardKnown = !(game.options.real_board && game.result?.reason === 'recorded');
  const count = isBoardKnown ? module.count?.(game.state, seat) : undefined;
  const piece = { class: `piece ${seat}`, role: count && 'img', 'aria-label': count?.label };
  const group = { role: 'group', 'aria-label': side, 'aria-current': game.turn === seat && 'true' };
  return h(
    'div',
    { class: `seat ${module.pieces}`, ...group },
    h(
      player ? 'a' : 'span',
      {
        class: 'name',
        href: player && playerAddress(player, { game: game.id, seat }),
        title: name,
      },
      name,
    ),
    h('span', piece, count?.value),
    h('small', {}, notes.filter(Boolean).join(' · ')),
    clock,
  );
}

/**
 * A seat's time in milliseconds, or null if it has no clock to show.
 * @param {Api.Game} game
 * @param {Api.Seat} seat
 */
function timeLeft(game, seat) {
  if (!hasClock(game)) return null;
  const perMove = game.options.time.per_move ?? 0;
  const full = game.clocks?.[seat] ?? (game.turn ? perMove * 1000 : null);
  if (full === null || game.turn !== seat || !game.deadline) return full;
  if (isAwaitingArrival(game)) return full;
  return Math.min(full, Math.max(0, Date.parse(game.deadline) - serverNow()));
}

/** @param {number} millis */
export function formatClock(millis) {
  const total = Math.ceil(millis / 1000);
  const [hours, minutes, seconds] = [total / 3600, (total / 60) % 60, total % 60].map(Math.floor);
  if (total >= DAY_SECONDS) return text.play.daysAndHours(Math.floor(hours / 24), hours % 24);
  const parts = hours ? [hours, minutes, seconds] : [minutes, seconds];
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, '0')).join(':');
}
