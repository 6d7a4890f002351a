PRAGMA application_id = 1097036399;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
            puzzle INTEGER NOT NULL REFERENCES puzzles ON DELETE CASCADE, slot INTEGER NOT NULL,
            letters TEXT NOT NULL, answer TEXT NOT NULL, clue TEXT NOT NULL, squares TEXT NOT NULL,
            PRIMARY KEY (puzzle, slot)
        ) WITHOUT ROWID;
INSERT INTO "answers" VALUES(1,0,'CREW','crew','Clue 1','13 9 6 5');
INSERT INTO "answers" VALUES(1,1,'ATLAS','atlas','Clue 2','4 2 7 11 3');
INSERT INTO "answers" VALUES(1,2,'DETAIL','detail','Clue 3','12 10 15 14 1 8');
CREATE TABLE puzzles (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, date TEXT NOT NULL,
            title TEXT NOT NULL, credit TEXT NOT NULL, letters TEXT NOT NULL, quote TEXT NOT NULL,
            byline TEXT NOT NULL, copyright TEXT NOT NULL, width INTEGER, book TEXT NOT NULL,
            place TEXT NOT NULL, uncut TEXT NOT NULL, file TEXT NOT NULL
        );
INSERT INTO "puzzles" VALUES(1,'a1','2030-05-06','Paws','C. A. D.','ITSAWELLREADCAT','It''s a well-read cat.','The Setter','© 2030',7,'C. A. Dee, Purring','Chapter 2','Oh, it''s a well-read cat.','cat.acrostic');
CREATE INDEX answers_by_letters ON answers (letters);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('puzzles',1);
COMMIT;
