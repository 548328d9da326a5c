/** Next answers 500 to a path with a broken escape, as in a link cut short. Such a path names nothing. */
export function routableUrl(url = '/'): string {
  const [path = ''] = url.split('?')
  try {
    decodeURIComponent(path)
    return url
  } catch {
    return path.startsWith('/api/') ? '/api/404' : '/404'
  }
}
