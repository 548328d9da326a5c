const WEIGHTS = [10, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19]
const MODULUS = 89

/** The form in which an Australian Business Number is stored. */
export const normaliseAbn = (typed: string) => typed.replace(/[\s-]/g, '')

/** The Australian Business Register's check: take 1 from the first digit, weigh all eleven, divide by 89. */
export function isAbn(typed: string) {
  const abn = normaliseAbn(typed)
  if (!/^[1-9]\d{10}$/.test(abn)) return false
  const sum = WEIGHTS.reduce(
    (total, weight, at) => total + weight * (Number(abn[at]) - (at === 0 ? 1 : 0)),
    0,
  )
  return sum % MODULUS === 0
}

/** "51 824 753 556" */
export const formatAbn = (abn: string) => abn.replace(/^(\d{2})(\d{3})(\d{3})(\d{3})$/, '$1 $2 $3 $4')
