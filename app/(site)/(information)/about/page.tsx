import { informationPage } from '../information-page'

const page = informationPage('about')

export const generateMetadata = page.generateMetadata
export default page.Page
