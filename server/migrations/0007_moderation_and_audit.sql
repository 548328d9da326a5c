CREATE TABLE "identity_referrals" (
	"check_id" text PRIMARY KEY NOT NULL,
	"member_id" integer NOT NULL,
	"problem" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "contact_messages" ADD COLUMN "handled_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "takedown_reason" text;--> statement-breakpoint
ALTER TABLE "listings" ADD COLUMN "is_withheld" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "reviews" ADD COLUMN "takedown_reason" text;--> statement-breakpoint
ALTER TABLE "identity_referrals" ADD CONSTRAINT "identity_referrals_member_id_members_id_fk" FOREIGN KEY ("member_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "identity_referrals_member_id_index" ON "identity_referrals" USING btree ("member_id");--> statement-breakpoint
CREATE INDEX "identity_referrals_closed_at_created_at_index" ON "identity_referrals" USING btree ("closed_at","created_at");--> statement-breakpoint
CREATE INDEX "members_name_and_email_index" ON "members" USING gin (("first_name" || ' ' || "last_name" || ' ' || "email") gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "members_phone_index" ON "members" USING btree ("phone");--> statement-breakpoint
CREATE INDEX "contact_messages_handled_at_created_at_index" ON "contact_messages" USING btree ("handled_at","created_at");--> statement-breakpoint
CREATE INDEX "listings_taken_down_index" ON "listings" USING btree ("id") WHERE "listings"."takedown_reason" is not null;--> statement-breakpoint
CREATE INDEX "orders_status_number_index" ON "orders" USING btree ("status","number");--> statement-breakpoint
CREATE INDEX "reviews_author_id_index" ON "reviews" USING btree ("author_id");