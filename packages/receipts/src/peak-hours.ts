// DeepSeek's peak prices hold from Monday to Friday, except on China's public holidays. genai-prices knows only the hours.

/** The first and last day of each, from the State Council's yearly notice. */
const HOLIDAYS = [
  ['2026-09-25', '2026-09-27'],
  ['2026-10-01', '2026-10-07'],
  ['2027-01-01', '2027-01-03'],
  ['2027-02-05', '2027-02-13'],
  ['2027-04-03', '2027-04-05'],
  ['2027-05-01', '2027-05-05'],
  ['2027-06-09', '2027-06-09'],
  ['2027-09-15', '2027-09-15'],
  ['2027-10-01', '2027-10-07'],
] as const

/**
 * For a time in the peak hours of a day that has no peak, a time of that day at which the catalogue gives the off-peak
 * price. Those hours lie between 01:00 and 10:00 UTC, when the date is the same in Beijing.
 */
export function offPeakTimeFor(time: Date): Date | undefined {
  const day = time.toISOString().slice(0, 10)
  const isDayOff = [0, 6].includes(time.getUTCDay()) || HOLIDAYS.some(([first, last]) => first <= day && day <= last)
  return isDayOff && time.getUTCHours() >= 1 && time.getUTCHours() < 10 ? new Date(`${day}T12:00Z`) : undefined
}
