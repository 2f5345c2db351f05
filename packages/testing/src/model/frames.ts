const FRAME = /<(message-[\da-f]{8})>\n([^]*?)\n<\/\1>/g
/** A receipt holds a time. */
const RECEIPT = /\n\n\[Receipt: .*\]$/gm

/**
 * Drops what no test should spell out from each of the suite's messages: its two tag lines, whose name is a hash, and its
 * receipt. `request.messages` has both.
 */
export const withoutFrames = (text: string): string => text.replace(FRAME, '$2').replace(RECEIPT, '')
