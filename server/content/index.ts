export { findPost, listPosts } from './blog'
export { contactOperator } from './contact-operator'
export { readInformationPage } from './read-articles'
export { searchHelp } from './search-help'
