// A score as the database holds it: the app's "name: value" lines (web/score_text.c), and beside
// them a key for each index that the game belongs in.

/**
 * @typedef {object} Row
 * @property {number} id
 * @property {string} score
 * @property {number} uid
 * @property {[table: string, major: number, minor: number]} [best] Negated: the best is first.
 * @property {[table: string, id: number]} [latest]
 * @property {string} [won] The hash of a level that the player won, a space, and the task's time
 *   in a form that sorts the best first.
 * @property {number} [day] Of a streak.
 * @property {number} [waiting] For that server.
 * @property {1} [nameless]
 */

export const INDEXES = ["uid", "best", "latest", "won", "day", "waiting", "nameless"];

// As engine/game.h and formats/score.h number them.
const STATUS_WON = "2";
const STEERED_BY_PLAYER = "0";
const STEERED_BY_OTHER = "3";

/** @param {string} score @returns {Record<string, string>} */
const fieldsOf = (score) =>
  Object.fromEntries([...score.matchAll(/^(\w+): (.*)$/gm)].map((line) => line.slice(1)));

/** @param {number} id @param {string} score @returns {Row} */
export function rowOf(id, score) {
  const fields = fieldsOf(score);
  /** @type {Row} */
  const row = { id, score, uid: Number(fields.uid) };
  if (fields.ranked === "1") {
    row.best = [fields.table, -fields.major, -fields.minor];
    row.latest = [fields.table, id];
  }
  // As score_wins_level() in formats/score.h.
  const time = Number(fields.task_ms);
  const wonAlone = fields.status === STATUS_WON && row.best && fields.by_program === "0";
  if (fields.level_hash !== "0" && fields.steered === STEERED_BY_PLAYER && (time || wonAlone))
    row.won = `${fields.level_hash} ${time ? 1e10 + time : "untimed"}`;
  if (Number(fields.streak_day)) row.day = Number(fields.streak_day);
  if (Number(fields.send_to)) row.waiting = Number(fields.send_to);
  if (!fields.name && fields.steered !== STEERED_BY_OTHER) row.nameless = 1;
  return row;
}

/** @param {{id: number, score: string}} row @param {Record<string, string | number>} changes */
export function changed({ id, score }, changes) {
  const fields = Object.entries({ ...fieldsOf(score), ...changes });
  return rowOf(id, fields.map(([name, value]) => `${name}: ${value}\n`).join(""));
}

/** Adds what version 1 lacked, as store/games.c does. @param {number} id @param {string} score */
export function fromFirstRelease(id, score) {
  const { ranked, by_program, daily, played_at, points, ticks } = fieldsOf(score);
  // It counted a daily game for a streak if that ended within an hour of its day.
  const ended = new Date((Number(played_at) - 3600) * 1000);
  const day = ended.getUTCFullYear() * 10000 + (ended.getUTCMonth() + 1) * 100 + ended.getUTCDate();
  const streak_day = ranked === "1" && by_program === "0" && Number(daily) >= day ? daily : 0;
  const added = { uid: id, steered: by_program, streak_day, major: points, minor: -ticks };
  return changed({ id, score }, added);
}
