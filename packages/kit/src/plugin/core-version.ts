/** Several packages each bring a copy of the core's services, and the one installed first runs. It may be older. */
export function requireCore({ apiVersion = 1 }: { apiVersion?: number }, needed: number): void {
  if (apiVersion >= needed) return
  throw new Error(
    `it needs version ${needed} of the core's API, and an older package of the suite runs version ${apiVersion}. ` +
      'Upgrade each of them: in the checkout, run ./run install followed by their names',
  )
}
