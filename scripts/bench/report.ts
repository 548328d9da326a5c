const MEASURE_WIDTH = 44
const FIGURE_WIDTH = 50

/** One line of the results. Each is printed as it is known, since a whole run is long. */
export function report(measure: string, figure: string, target?: { is: string; isMet: boolean }) {
  const verdict = target ? `${target.isMet ? 'met   ' : 'MISSED'} ${target.is}` : ''
  console.log(`${measure.padEnd(MEASURE_WIDTH)} ${figure.padEnd(FIGURE_WIDTH)} ${verdict}`.trimEnd())
}

export const ms = (value: number) => `${value.toFixed(1)} ms`

export const perSecond = (value: number) => `${Math.round(value)}/s`
