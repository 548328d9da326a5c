import type { Point } from './distance'

/** The box takes in the external territories. */
export const isInAustralia = ({ lat, long }: Point) => lat >= -55 && lat <= -9 && long >= 72 && long <= 168
