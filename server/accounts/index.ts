export { accountsAt, mailMember } from './addresses'
export { completeSignUp } from './complete-sign-up'
export { createMember } from './create-member'
export { logIn } from './log-in'
export { authenticate, startLogin } from './logins'
export { visitorOf } from './visitor'
export { endLogin, endLogins } from './end-logins'
export { requirePassword } from './require-password'
export {
  accountStatus,
  fullName,
  getMember,
  isStudent,
  listOperators,
  lockMember,
  type Member,
} from './member'
export { presentProfile, presentPublicMember } from './present-member'
export { register } from './register'
export { sendEmailCode, verifyEmail } from './verify-email'
export { recordIdentityCheck, refreshIdentityCheck, startIdentityCheck } from './verify-identity'
export { findPublicMember, requirePublicMember } from './find-public-member'
export { updateStanding } from './update-standing'
export { changePassword } from './change-password'
export { listDevices, signOutDevice, signOutOtherDevices } from './devices'
export { findResetAddress, resetPassword } from './reset-password'
export { restorePassword } from './restore-password'
export { resetLinkSending } from './send-way-in'
export { logInWithProvider } from './social/log-in-with-provider'
export { sendPhoneCode, verifyPhone } from './verify-phone'
export { sendStudentCode, verifyStudent } from './verify-student'
export { confirmEmailChange, startEmailChange } from './change-email'
export { confirmPhoneChange, startPhoneChange } from './change-phone'
export { updateProfile } from './update-profile'
export { removeAvatar, updateAvatar } from './avatar'
export { attachCertificate, serveCertificate } from './insurance/certificate'
export { removePolicy, savePolicy, showPolicy } from './insurance/keep-policy'
export { setOperator } from './set-operator'
export { closeIdentityReferrals, vouchForIdentity } from './identity-referrals'
export { nameForOperator } from './name-for-operator'
export { setSuspension } from './set-suspension'
export { eraseMember } from './erase-member'
