export { generateMetadata, OrderDocumentPage as default } from '@/app/(print)/order-document-page'
