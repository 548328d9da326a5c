import { informationPage } from '../information-page'

const page = informationPage('privacy-policy')

export const generateMetadata = page.generateMetadata
export default page.Page
