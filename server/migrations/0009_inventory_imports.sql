CREATE TABLE "inventory_imports" (
	"owner_id" integer PRIMARY KEY NOT NULL,
	"run" integer NOT NULL,
	"file_name" text NOT NULL,
	"status" text NOT NULL,
	"total" integer NOT NULL,
	"created" integer NOT NULL,
	"updated" integer NOT NULL,
	"unchanged" integer NOT NULL,
	"skipped" integer NOT NULL,
	"started_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inventory_rows" (
	"owner_id" integer NOT NULL,
	"row" integer NOT NULL,
	"name" text NOT NULL,
	"listing_id" integer,
	"changes" jsonb NOT NULL,
	"errors" jsonb,
	CONSTRAINT "inventory_rows_owner_id_row_pk" PRIMARY KEY("owner_id","row")
);
--> statement-breakpoint
ALTER TABLE "inventory_imports" ADD CONSTRAINT "inventory_imports_owner_id_members_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."members"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_rows" ADD CONSTRAINT "inventory_rows_owner_id_inventory_imports_owner_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."inventory_imports"("owner_id") ON DELETE cascade ON UPDATE no action;