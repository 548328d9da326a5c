CREATE TABLE "shared_policies" (
	"order_id" uuid PRIMARY KEY NOT NULL,
	"member_id" integer NOT NULL,
	"insurer" text NOT NULL,
	"expires_on" date NOT NULL,
	"certificate_photo_id" uuid,
	"certificate_pdf_key" text
);
--> statement-breakpoint
CREATE TABLE "storage_alerts" (
	"fault" text PRIMARY KEY NOT NULL,
	"raised_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "unclaimed_files" (
	"key" text PRIMARY KEY NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "photos" ADD COLUMN "awaits_use" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "shared_policies" ADD CONSTRAINT "shared_policies_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shared_policies" ADD CONSTRAINT "shared_policies_certificate_photo_id_photos_id_fk" FOREIGN KEY ("certificate_photo_id") REFERENCES "public"."photos"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "shared_policies_member_id_index" ON "shared_policies" USING btree ("member_id");--> statement-breakpoint
-- A photo that nothing refers to may belong to a draft in a browser.
UPDATE "photos" SET "awaits_use" = true
WHERE "visibility" = 'public'
  AND NOT EXISTS (SELECT FROM "listing_photos" WHERE "photo_id" = "photos"."id")
  AND NOT EXISTS (SELECT FROM "members" WHERE "avatar_photo_id" = "photos"."id")
  AND NOT EXISTS (SELECT FROM "order_lines" WHERE "photo_id" = "photos"."id")
  AND NOT EXISTS (SELECT FROM "order_photos" WHERE "photo_id" = "photos"."id");
