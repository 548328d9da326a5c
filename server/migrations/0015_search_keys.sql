-- Words go in as they are, because PostgreSQL's parser would read "24-70" as 24 and minus 70.
-- The starts come from the first 16,000 characters, which keeps the longest kit under a text vector's megabyte.
-- Without its true cost, the planner would run it on every listing for a common word.
CREATE FUNCTION search_keys(words text, lat double precision, long double precision) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE STRICT COST 10000
AS $$ BEGIN RETURN array_to_tsvector(
  string_to_array(words, ' ')
  || ARRAY(
    SELECT '^' || left(word, generate_series(2, least(length(word), 10)))
    FROM unnest(string_to_array(left(words, 16000), ' ')) AS word
  )
  || ('@' || floor(lat * 2)::int || ',' || floor(long * 2)::int)
); END $$;--> statement-breakpoint
DROP INDEX "listings_search_words_index";--> statement-breakpoint
CREATE INDEX "listings_search_keys_index" ON "listings" USING gin (search_keys("search_text", "lat", "long"));--> statement-breakpoint
ANALYZE "listings";
