/** Format 3. A ticket notes the token that its run had when it was made or answered, under the lock on that run. */
export const TICKET_TOKENS: string = `
ALTER TABLE beddel.tickets ADD COLUMN token integer;
CREATE INDEX tickets_by_token ON beddel.tickets (run, token) WHERE token IS NOT NULL;

CREATE FUNCTION beddel.note_token() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.token := (SELECT token FROM beddel.runs WHERE key = NEW.run);
  RETURN NEW;
END $$;

CREATE TRIGGER note_token BEFORE INSERT OR UPDATE OF answer ON beddel.tickets
FOR EACH ROW EXECUTE FUNCTION beddel.note_token();
`;
