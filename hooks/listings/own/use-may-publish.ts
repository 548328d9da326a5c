import { useProfile } from '@/hooks/ui/app-context'
import { ACCOUNT_STATUS } from '@/lib/accounts/account-rules'

export const useMayPublish = () => useProfile()?.status === ACCOUNT_STATUS.verified
