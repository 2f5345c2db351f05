// A command's output as a model or a page may be given it. Nothing here touches the host.
import { stripVTControlCharacters } from 'node:util'

export interface Streams {
  stdout: string
  stderr: string
}

export interface Room {
  lines: number
  chars: number
}

const MAX_LINE_CHARS = 300
const LINE_BREAK = /\r*\n|[\v\f\u0085\u2028\u2029]/
/** Control characters but the tab, and those that change the direction of text. */
const UNPRINTABLE = /(?!\t)[\p{Cc}\p{Bidi_Control}]/gu

/** Cuts in the middle, because the end of a command or a message often decides its meaning. */
export function shorten(text: string, max: number): string {
  if (text.length <= max) return text
  const end = Math.floor(max / 3)
  return `${text.slice(0, max - end - 1)}…${text.slice(-end)}`.toWellFormed()
}

/** A progress bar draws each state over the last, after a carriage return. */
const asShown = (line: string): string => (line.split('\r').findLast(Boolean) ?? '').replace(UNPRINTABLE, '').trimEnd()

const linesOf = (text: string): string[] =>
  stripVTControlCharacters(text)
    .split(LINE_BREAK)
    .map(line => shorten(asShown(line), MAX_LINE_CHARS))
    .filter(Boolean)

/** The ends of both streams. They take turns at the room, so that a flood of warnings cannot hide a failure. */
export function lastLines({ stdout, stderr }: Streams, room: Room): string {
  const streams = [stdout, stderr].map(text => ({ left: linesOf(text), kept: [] as string[] }))
  let { lines, chars } = room
  for (let turn = 0; lines > 0 && streams.some(({ left }) => left.length > 0); turn++) {
    const stream = streams[turn % streams.length]
    const line = stream?.left.pop()
    if (line === undefined) continue
    if ((chars -= line.length + 1) < 0) break
    stream?.kept.unshift(line)
    lines--
  }
  return streams.flatMap(({ kept }) => kept).join('\n')
}
