-- PL/pgSQL, because an SQL function would be inlined and lose its cost.
CREATE FUNCTION words_as_vector(words text) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE STRICT COST 300
AS $$ BEGIN RETURN array_to_tsvector(string_to_array(words, ' ')); END $$;--> statement-breakpoint
DROP INDEX "listings_search_words_index";--> statement-breakpoint
CREATE INDEX "listings_search_words_index" ON "listings" USING gin (words_as_vector("search_text"));