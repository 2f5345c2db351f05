/** How long any wait lasts before it fails. It only ends a hang, so it is generous. */
export const PATIENCE_MS: number = Number(process.env.E2E_PATIENCE_MS ?? 90_000)
