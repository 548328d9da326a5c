import { and, isNull, sql, type SQLWrapper } from 'drizzle-orm'
import {
  boolean,
  date,
  doublePrecision,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core'
import { photos } from '@/server/photos/tables'
import { instant, serialId } from '@/server/platform/database/columns'

type Named = Record<'firstName' | 'lastName' | 'email', SQLWrapper>

/** What the operator's search looks in. */
export const nameAndEmail = ({ firstName, lastName, email }: Named) =>
  sql`(${firstName} || ' ' || ${lastName} || ' ' || ${email})`

export const members = pgTable(
  'members',
  {
    id: serialId(),
    slug: text('slug').notNull().unique(),
    /** Trimmed and in lower case. Any number of accounts may give an address, and only one can prove it. */
    email: text('email').notNull(),
    passwordHash: text('password_hash'),
    firstName: text('first_name').notNull().default(''),
    lastName: text('last_name').notNull().default(''),
    phone: text('phone'),
    avatarUrl: text('avatar_url'),
    /** Keeps the avatar from the sweep of unused photos. */
    avatarPhotoId: uuid('avatar_photo_id').references(() => photos.id),
    suburb: text('suburb'),
    postCode: text('post_code'),
    lat: doublePrecision('lat'),
    long: doublePrecision('long'),
    signUpCompletedAt: instant('sign_up_completed_at'),
    emailVerifiedAt: instant('email_verified_at'),
    phoneVerifiedAt: instant('phone_verified_at'),
    identityVerifiedAt: instant('identity_verified_at'),
    /** The provider's id for the latest identity check under the present name. */
    identityCheckId: text('identity_check_id'),
    studentUntil: instant('student_until'),
    /** One address vouches for one member. */
    studentEmail: text('student_email').unique(),
    /** The last day of a policy that has its certificate. A copy, so that showing a member costs no query. */
    insuredUntil: date('insured_until'),
    requiresVerifiedRenters: boolean('requires_verified_renters').notNull().default(false),
    requiresInsuredRenters: boolean('requires_insured_renters').notNull().default(false),
    /** What this member, as an owner, takes off for students. */
    studentDiscountPercent: integer('student_discount_percent').notNull().default(0),
    /** Copies of what reviews and orders add up to, so that showing a member costs no query. */
    reviewScore: doublePrecision('review_score').notNull().default(0),
    reviewCount: integer('review_count').notNull().default(0),
    acceptancePercent: integer('acceptance_percent'),
    cancellationCount: integer('cancellation_count').notNull().default(0),
    isOperator: boolean('is_operator').notNull().default(false),
    /** While either of these is set, the member has no way in. */
    suspendedAt: instant('suspended_at'),
    closedAt: instant('closed_at'),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [
    index('members_name_and_email_index').using('gin', sql`${nameAndEmail(table)} gin_trgm_ops`),
    index().on(table.phone),
    index().on(table.email),
    uniqueIndex('members_proven_email_index')
      .on(table.email)
      .where(sql`${table.emailVerifiedAt} is not null`),
  ],
)

export const mayLogIn = and(isNull(members.suspendedAt), isNull(members.closedAt))

export const memberId = (name: string) => integer(name).references(() => members.id)

export const logins = pgTable(
  'logins',
  {
    id: serialId(),
    memberId: memberId('member_id').notNull(),
    /** SHA-256 of the token. The token is random and long, so a slow hash would add nothing. */
    tokenHash: text('token_hash').notNull().unique(),
    isRemembered: boolean('is_remembered').notNull(),
    /** As in "Safari on iOS". */
    device: text('device'),
    /** Null until the login is used some time after it began. */
    lastUsedAt: instant('last_used_at'),
    createdAt: instant('created_at').notNull(),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index().on(table.memberId)],
)

export const verificationCodes = pgTable(
  'verification_codes',
  {
    memberId: memberId('member_id').notNull(),
    purpose: text('purpose', {
      enum: ['email', 'phone', 'student', 'new-email', 'new-phone', 'new-phone-by-email'],
    }).notNull(),
    /** The address or number that the code went to, and so the only one that it proves. */
    sentTo: text('sent_to'),
    codeHash: text('code_hash').notNull(),
    tries: integer('tries').notNull(),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.purpose] })],
)

export const insurancePolicies = pgTable('insurance_policies', {
  memberId: memberId('member_id').primaryKey(),
  insurer: text('insurer').notNull(),
  policyNumber: text('policy_number').notNull(),
  /** The last day of cover. */
  expiresOn: date('expires_on').notNull(),
  /** A certificate is either a private photo or a PDF in storage. */
  certificatePhotoId: uuid('certificate_photo_id').references(() => photos.id),
  certificatePdfKey: text('certificate_pdf_key'),
  certificateName: text('certificate_name'),
})

/** A renter's policy as it stood when they sent a request to an owner who requires insurance. */
export const sharedPolicies = pgTable(
  'shared_policies',
  {
    /** It is no foreign key, because orders depends on this feature. */
    orderId: uuid('order_id').primaryKey(),
    memberId: memberId('member_id').notNull(),
    insurer: text('insurer').notNull(),
    expiresOn: date('expires_on').notNull(),
    certificatePhotoId: uuid('certificate_photo_id').references(() => photos.id),
    certificatePdfKey: text('certificate_pdf_key'),
  },
  (table) => [index().on(table.memberId)],
)

/** Every verification session that the provider holds for a member, until it is redacted there. */
export const identityChecks = pgTable(
  'identity_checks',
  {
    id: text('id').primaryKey(),
    memberId: memberId('member_id').notNull(),
    /** The provider fixes this when the session is made, and does not tell it back. */
    returnUrl: text('return_url'),
    /** When to ask next for its redaction. Set once the account is closed. */
    redactAt: instant('redact_at'),
  },
  (table) => [index().on(table.memberId), index().on(table.redactAt)],
)

/** One submission of a document, which the provider charges for. A session may have several. */
export const identityAttempts = pgTable(
  'identity_attempts',
  {
    reportId: text('report_id').primaryKey(),
    memberId: memberId('member_id').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [index().on(table.memberId)],
)

/** A check that failed or showed another name, and that a person may still pass. */
export const identityReferrals = pgTable(
  'identity_referrals',
  {
    checkId: text('check_id').primaryKey(),
    memberId: memberId('member_id').notNull(),
    /** In words for the operator. */
    problem: text('problem').notNull(),
    createdAt: instant('created_at').notNull(),
    closedAt: instant('closed_at'),
  },
  (table) => [index().on(table.memberId), index().on(table.closedAt, table.createdAt)],
)

export const passwordResets = pgTable(
  'password_resets',
  {
    tokenHash: text('token_hash').primaryKey(),
    memberId: memberId('member_id').notNull(),
    /** Where the link went. It works only while that is still the member's address. */
    email: text('email').notNull(),
    expiresAt: instant('expires_at').notNull(),
  },
  (table) => [index().on(table.memberId)],
)

export const socialIdentities = pgTable(
  'social_identities',
  {
    provider: text('provider', { enum: ['google', 'facebook'] }).notNull(),
    /** The provider's id for the person, which outlasts a change of e-mail address. */
    subject: text('subject').notNull(),
    memberId: memberId('member_id').notNull(),
    createdAt: instant('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.provider, table.subject] }), index().on(table.memberId)],
)
