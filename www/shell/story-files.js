// Stories out of files.

import { messageOf } from "../lib/format.js";
import { getTools } from "./engine.js";

/** The importers' limit. One byte more is enough for them to refuse, however large the file. */
const FILE_LIMIT = 20 * 1024 * 1024;

/**
 * @param {File} file
 * @returns {Promise<{ title: string, text: string }>} rejects with a message that names the file
 */
export async function readStory(file) {
  try {
    const bytes = new Uint8Array(await file.slice(0, FILE_LIMIT + 1).arrayBuffer());
    const { title, text } = await (await getTools()).readFile(file.name, bytes);
    // A text box holds only "\n", and offsets must mean the same in it as in the draft.
    return { title: title || file.name.replace(/\.\w+$/, ""), text: text.replace(/\r\n?/g, "\n") };
  } catch (cause) {
    const message = messageOf(cause);
    throw new Error(message.includes(file.name) ? message : `${file.name}: ${message}`, { cause });
  }
}
