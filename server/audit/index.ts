export { listActions } from './list-actions'
export { recordAction } from './record-action'
