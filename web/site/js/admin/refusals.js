import { explain } from '../account/refusals.js';
import { text } from '../text/language.js';

/** As `explain`, for the routes that only an admin may use. @param {Wording.Table} [messages] */
export const explainToAdmin = (messages) =>
  explain({ forbidden: text.admin.notAdmin, ...messages });
