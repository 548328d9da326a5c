/** The misspelling is the required wording. */
export const SUBURB_MESSAGE = 'You have to choose one saburb from the list'
