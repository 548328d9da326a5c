CREATE TABLE "insurance_policies" (
	"member_id" integer PRIMARY KEY NOT NULL,
	"insurer" text NOT NULL,
	"policy_number" text NOT NULL,
	"expires_on" date NOT NULL,
	"certificate_photo_id" uuid,
	"certificate_pdf_key" text,
	"certificate_name" text
);
--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "avatar_photo_id" uuid;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "student_email" text;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "insured_until" date;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "requires_verified_renters" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "requires_insured_renters" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "verification_codes" ADD COLUMN "sent_to" text;--> statement-breakpoint
ALTER TABLE "insurance_policies" ADD CONSTRAINT "insurance_policies_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "insurance_policies" ADD CONSTRAINT "insurance_policies_certificate_photo_id_photos_id_fk" FOREIGN KEY ("certificate_photo_id") REFERENCES "public"."photos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_avatar_photo_id_photos_id_fk" FOREIGN KEY ("avatar_photo_id") REFERENCES "public"."photos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_student_email_unique" UNIQUE("student_email");