import { informationPage } from '../information-page'

const page = informationPage('terms-of-service')

export const generateMetadata = page.generateMetadata
export default page.Page
