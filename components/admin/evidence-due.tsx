import { When } from './when'

export const EvidenceDue = ({ by }: { by: string }) => (
  <p className="font-semibold text-danger">
    Evidence is due by <When at={by} />.
  </p>
)
