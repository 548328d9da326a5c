/** Options for `register`. An empty field is marked without a message; a wrong one gets its rule's. */
export const requiredField = (problemWith: (text: string) => string | null) => ({
  required: true,
  validate: (text = '') => problemWith(text) ?? true,
})
