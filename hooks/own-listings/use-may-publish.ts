import { useProfile } from '@/hooks/app-context'
import { ACCOUNT_STATUS } from '@/lib/account-rules'

export const useMayPublish = () => useProfile()?.status === ACCOUNT_STATUS.verified
