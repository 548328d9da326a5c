/** A full page load, which also drops all that the last page held in memory about who was logged in. */
export function loadPage(address: string) {
  window.location.assign(address)
}
