import { informationPage } from '../information-page'

const page = informationPage('community-rules')

export const generateMetadata = page.generateMetadata
export default page.Page
