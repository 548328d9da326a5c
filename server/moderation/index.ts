export { fileReport } from './file-report'
