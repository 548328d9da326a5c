/** "1,200". `Intl` would do it, but its first use holds up a phone for a tenth of a second. */
export const groupDigits = (figure: number | string) =>
  String(figure).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','))
