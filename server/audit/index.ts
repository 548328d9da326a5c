export { auditedAction } from './audited-action'
export { listActions } from './list-actions'
export { recordAction } from './record-action'
