import { informationPage } from '../information-page'

const page = informationPage('trust-and-safety')

export const generateMetadata = page.generateMetadata
export default page.Page
