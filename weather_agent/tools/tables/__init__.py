"""Lists of records: typed columns, the queries that code can run on them, and the sentence that says what ran."""
