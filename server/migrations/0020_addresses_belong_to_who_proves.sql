ALTER TABLE "members" DROP CONSTRAINT "members_email_unique";--> statement-breakpoint
CREATE INDEX "members_email_index" ON "members" USING btree ("email");--> statement-breakpoint
CREATE UNIQUE INDEX "members_proven_email_index" ON "members" USING btree ("email") WHERE "members"."email_verified_at" is not null;