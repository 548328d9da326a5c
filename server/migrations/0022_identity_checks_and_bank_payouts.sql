CREATE TABLE "identity_attempts" (
	"report_id" text PRIMARY KEY NOT NULL,
	"member_id" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "identity_checks" (
	"id" text PRIMARY KEY NOT NULL,
	"member_id" integer NOT NULL,
	"return_url" text,
	"redact_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "sandbox_bank_payouts" (
	"id" text PRIMARY KEY NOT NULL,
	"account_id" text NOT NULL,
	"amount" integer NOT NULL,
	"status" text NOT NULL,
	"arrives_at" timestamp (3) with time zone NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_unfinished_set_up" (
	"code" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
ALTER TABLE "sandbox_accounts" ADD COLUMN "is_merchant" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sandbox_accounts" ADD COLUMN "is_closed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sandbox_accounts" ADD COLUMN "bank" text DEFAULT 'working' NOT NULL;--> statement-breakpoint
ALTER TABLE "sandbox_accounts" ADD COLUMN "bank_given_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "sandbox_verification_sessions" ADD COLUMN "report_id" text;--> statement-breakpoint
ALTER TABLE "sandbox_verification_sessions" ADD COLUMN "document_name" jsonb;--> statement-breakpoint
ALTER TABLE "sandbox_verification_sessions" ADD COLUMN "is_canceled" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sandbox_verification_sessions" ADD COLUMN "is_redacted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "payout_profiles" ADD COLUMN "rechecked_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "payout_profiles" ADD COLUMN "bank_problem" text;--> statement-breakpoint
ALTER TABLE "payout_profiles" ADD COLUMN "failed_payout_id" text;--> statement-breakpoint
ALTER TABLE "payout_profiles" ADD COLUMN "bank_changed_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "identity_attempts" ADD CONSTRAINT "identity_attempts_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identity_checks" ADD CONSTRAINT "identity_checks_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sandbox_bank_payouts" ADD CONSTRAINT "sandbox_bank_payouts_account_id_sandbox_accounts_id_fk" FOREIGN KEY ("account_id") REFERENCES "public"."sandbox_accounts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "identity_attempts_member_id_index" ON "identity_attempts" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "identity_checks_member_id_index" ON "identity_checks" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "identity_checks_redact_at_index" ON "identity_checks" USING btree ("redact_at");--> statement-breakpoint
CREATE INDEX "sandbox_bank_payouts_account_id_index" ON "sandbox_bank_payouts" USING btree ("account_id");--> statement-breakpoint
CREATE INDEX "sandbox_transfers_account_id_index" ON "sandbox_transfers" USING btree ("account_id");--> statement-breakpoint
INSERT INTO "identity_checks" ("id", "member_id")
SELECT "identity_check_id", "id" FROM "members" WHERE "identity_check_id" IS NOT NULL
UNION
SELECT "check_id", "member_id" FROM "identity_referrals"
ON CONFLICT DO NOTHING;
