const RECONNECT_MS = 2000

/** Hears what the host's `broadcastAt` sends while it is connected, until the returned function is called. */
export function listenAt(
  path: string,
  hear: (message: unknown) => void,
  onConnected?: (connected: boolean) => void,
): () => void {
  // The desktop app loads its page from a file, and has no web server.
  if (!location.protocol.startsWith('http')) {
    onConnected?.(false)
    return () => {}
  }
  let socket: WebSocket
  let retry: ReturnType<typeof setTimeout> | undefined
  function connect(): void {
    socket = new WebSocket(location.origin.replace(/^http/, 'ws') + path)
    socket.onmessage = ({ data }: MessageEvent<string>) => hear(JSON.parse(data))
    socket.onopen = () => onConnected?.(true)
    socket.onclose = () => {
      retry = setTimeout(connect, RECONNECT_MS)
      onConnected?.(false)
    }
  }
  connect()
  return () => {
    clearTimeout(retry)
    socket.onclose = null
    socket.close()
  }
}
