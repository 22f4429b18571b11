# The English that code reads: numerals, times and function words. What a message means is the model's to say.
digits: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20,
  thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
scales: {hundred: 100, thousand: 1000, k: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000}

# Words that carry no subject of their own.
fillers: >-
  a an the this that these those it its there here i im ive id ill me my we us our you your he she they them
  is are am was were be been being do does did dont will wont would can could should shall may might must going gonna have has had
  what whats how hows when where which who why about and or but so then also too else instead again same if not no any some much many more less
  in on at for of to from with by near around over during than as like up out outside vs versus compared compare between
  please pls tell show give get check find know let see look looking want need hi hey hello nope yep yeah ok okay well just
  local area city town downtown central general detail details advance english chinese expected

# Each is a regular expression.
grammar:
  and: '[/&,]|,? ?\b(?:and|or|vs\.?|versus|than|compared (?:to|with))(?: in)?'
  compared_to: '\b(?:than|as|compared (?:to|with))(?: in)? '
  not: '\b(?:not|except|instead of)(?: in| for| on)? '
  caveat: '\b(?:except|but|apart from|other than|keep|leave|not|no|never|don''?t|cancel that|scratch that|wait|if|unless|(?<=.)when|once|after|before|while|until|till|(?:at|by)(?= [a-z]))\b'
  every: '\b(?:all|every\w*|each)\b'
  except: '\b(?:except|but|apart from|other than|keep|leave|not)\b'
  later: '\b(?:remind|notify|(?:ping|text|send|warn|alert|wake|message) me|let me know|every (?:day|morning|evening)|daily)\b'
  dont: "\\b(?:don'?t|do not|never|no need)\\b"
  clause: '[,;]|[.?!] .|\b(?:and|then|also|plus)\b'
  leans_back: '\b(?:what|how) about\b|^(?:and|also|then|so)\b|\b(?:instead|too)\b|\bthen\W*$'
  there: '(?<!is )(?<!are )(?<!will )\bthere\b(?! is| be| going)'
  both: '\b(?:both|which|either|the two|them)\b'
  toward: '\b(?:in|at|for|near|around|of|about|to|on)(?: the)? '
  inside: ',? |,| in | ?\('
  street: ' (?:street|road|avenue|st|rd|ave)\b'
  peak: '(?:mount|mt\.?|mont|monte|ben) .+|.+ (?:peak|mountain|pike)'
  minus: '(?<![\da-z%])-|(?<!\d )minus |negative '
  percent: '%| ?percent'
  days: 'd|days?'
  hours: 'h|hrs?|hours?'
  minutes: 'm|mins?|minutes?'
  agree: 'y|yes|yep|yeah|right|correct|ok|okay|sure|yes,? please|go ahead|do it'
  nth: '(?:number |no\.? ?|#)?(<n>)'

# The ways that a region is shortened after a town's name. A US state's and a country's two letters need no entry.
regions: {ala: US.AL, ariz: US.AZ, ark: US.AR, calif: US.CA, cal: US.CA, colo: US.CO, conn: US.CT, del: US.DE, fla: US.FL,
  ill: US.IL, ind: US.IN, kan: US.KS, kans: US.KS, mass: US.MA, mich: US.MI, minn: US.MN, miss: US.MS, mont: US.MT,
  neb: US.NE, nebr: US.NE, nev: US.NV, okla: US.OK, ore: US.OR, penn: US.PA, tenn: US.TN, tex: US.TX, wash: US.WA,
  wva: US.WV, wis: US.WI, wisc: US.WI, wyo: US.WY, dc: US,
  ab: CA.01, bc: CA.02, mb: CA.03, ns: CA.07, on: CA.08, ont: CA.08, qc: CA.10, sk: CA.11,
  nsw: AU.02, qld: AU.04, sa: AU.05, tas: AU.06, vic: AU.07, wa: AU.08}

# Words for periods, each with the terms that it stands for; periods.py lists the terms. <n> is a number.
time:
  shorthand:
    month: '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)'
    weekday: '(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|weds?|thu(?:rs?)?|fri|(?<!i )(?<!we )(?<!he )sat|(?:(?<=on )|(?<=-)|(?<=and )|(?<=to )|(?<=next ))sun)'
    nth: '(?:\d\d?(?:st|nd|rd|th)?|<ordinal>)'
    ordinal: '(?:(?:twenty|thirty)[ -])?(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|(?:thir|four|fif|six|seven|eigh|nine)teenth|twentieth|thirtieth)'
    to: '(?: ?[-–~] ?| (?:to|through|thru|until|till|til) )'
    count: '(?:<n>|an?|(?:a )?few|(?:a )?couple(?: of)?|several)'
    no_greeting: '(?<!good )(?!^[a-z]+[!,] (?:wh|how|is|will|do|can))'
    landform: '(?:island|creek|valley|lake|hill|cove|town)'
    half: '[ap](?:m|\.m\.?)'
    unit: '(?:minute|min|hour|hr|h|day|night|week)'
  values: {this: 0, next: 1, last: -1, a: 1, an: 1, few: 3, a few: 3, several: 5, couple: 2, a couple: 2, couple of: 2, a couple of: 2,
    jan: 1, feb: 2, mar: 3, apr: 4, may: 5, jun: 6, jul: 7, aug: 8, sep: 9, oct: 10, nov: 11, dec: 12,
    mon: 1, tue: 2, wed: 3, thu: 4, fri: 5, sat: 6, sun: 7,
    first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, eleventh: 11,
    twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17, eighteenth: 18,
    nineteenth: 19, twentieth: 20, thirtieth: 30,
    min: minute, hr: hour, h: hour, night: day, a.m: am, a.m.: am, p.m: pm, p.m.: pm}
  before_a_term:
    from|since: from
    'starting(?: on| from| at)?|beginning(?: on)?|as of': starting, from
    between: between
    after|following: after
    before|ahead of|prior to: before
    until|till|til|through|by|up to|up until: to
    'within(?: the)?': within
    (?:the )?week of: week_of
    (?:the )?weekend of: weekend_of
  after_a_term: {'onwards?': from, 'later|hence|after|out': after, 'ago|before|earlier': before}
  between_terms:
    '[-–~]|(?:in|through )?to|thru': to
    or: and, or
    'and|[&/]|vs\.?|versus|than|compared (?:to|with)|then': and
    "at|on|in|of|the|for|around|about|during|'s|,": ''
  terms:
    right now|now|currently|current|at the moment|at present|rn|atm: now
    today|2day|(?:the )?rest of (?:the day|today): day 0
    tomorrow|tmrw?|tmw|tomm?orr?ow|2morrow: day 1
    yesterday: day -1
    tonight|tonite: day 0, part 18 30
    last night: day -1, part 18 30
    this morning: day 0, part 6 12
    this afternoon: day 0, part 12 18
    this evening: day 0, part 18 24
    (?:that|the same) day: same 0
    that(?= (?:morning|afternoon|evening|night)): same 0
    (?:the )?(?:next|following) day|the day after that: same 1
    (?:the )?(?:next|following)(?= (?:morning|afternoon|evening)): same 1
    the previous day: same -1
    (<count>) days? later: same $1
    (<count>) days? (?:earlier|sooner): earlier $1
    '(?:which|what|(?:the )?best) days?|the next(?= (?!<count> )[a-z]+ day\b|$)|when (?:can|could|should) (?:i|we)|when would|when will there be': which
    (?:the )?rest of (?:the night|tonight): now, to, part 0 6
    (?:the )?(?:next )?(<count>) (?:business|working) days?: workdays $1
    (?:the )?following (<weekday>): week 1, weekday $1
    '(<weekday>),? in (<count>) weeks?(?:''s?)?(?: time)?': week $2, weekday $1
    (<weekday>),? (<count>) weeks? from (?:now|today): week $2, weekday $1
    a week on (<weekday>): length 1 week, after, weekday $1
    (?<!the )(<weekday>) week: length 1 week, after, weekday $1
    (<weekday>),? the (<ordinal>)(?! of): weekday $1, date - - $2
    (?:the )?day(?= (?:after|before)): another_day
    '(?:the )?(?:next|coming) (?:few|several) days|(?:the )?(?:coming|upcoming|next) days|the days ahead|soon|coming(?: up)?(?=\?|$)': soon
    (?:this |(?:this |the )?(?:up)?coming )?(<weekday>): weekday $1
    next (<weekday>): week 1, weekday $1
    (?:last|(?:this )?past) (<weekday>): last_weekday $1
    (this|next|last) week: week $1
    (?:the |this )?rest of (?:the|this) week|the week(?! of| after| before)|(?:later|earlier) (?:this|in the) week: week 0
    (?:the )?week after next: week 2
    (?:the |this )?(?:coming|upcoming) week|the (?:next week|week ahead)|week(?:ly)?(?! of| after| before): next, length 1 week
    (?:the )?past week: past, length 1 week
    (this|next|last) weekend: week $1, weekend
    (?:the )?weekend after next: week 2, weekend
    '(?:the )?weekend after this(?: one)?': week 1, weekend
    '(?:the )?week after this(?: one)?': week 1
    (?:the |this coming )?weekend(?! of): weekend
    (?:the )?(?:next|coming|following) (<count>)[ -]?(<unit>)s?: next, length $1 $2
    (?:the )?next hour: next, length 1 hour
    for (<count>)[ -]?(<unit>)s?: for, length $1 $2
    (?:the )?(?:past|last|previous) (<count>)[ -]?(<unit>)s?: past, length $1 $2
    'in (<count>) ?(<unit>)s?(?:''s?)?(?: time)?': length $1 $2, after
    in half an hour: length 30 minute, after
    in an hour and a half: length 90 minute, after
    in a fortnight: length 2 week, after
    (<count>)[ -](<unit>)s?: length $1 $2
    (\d+)(h|hr|min)s?: length $1 $2
    half an hour: length 30 minute
    'later(?: on)?|shortly|in a (?:bit|while)': next, length 4 hour
    later today: day 0
    later tonight: day 0, part 18 30
    (\d{4})[-/.](\d\d?)[-/.](\d\d?): date $1 $2 $3
    (\d{4})-(\d\d)-(\d\d)t(\d\d):(\d\d)(?::\d\d)?: date $1 $2 $3, exact $4 $5
    (\d\d?)/(\d\d?)(?:/(\d{4}))?: slashed $1 $2 $3
    (<month>)\.? ?(?:the )?(<nth>)(?:,? (\d{4}))?: date $3 $1 $2
    (?:the )?(<nth>) (?:of )?(<month>)(?:,? (\d{4}))?: date $3 $2 $1
    (<month>)\.? (<nth>)<to>(?:the )?(<nth>)(?! ?(?:<half>|:|<month>|of ))(?:,? (\d{4}))?: date $4 $1 $2, to, date - - $3
    (<month>)\.? (<nth>) (?:and|&|or) (<nth>)(?! ?(?:<half>|:|<month>|of )): date - $1 $2, and, date - - $3
    (?:the )?(<nth>)<to>(?:the )?(<nth>) (?:of )?(<month>): date - $3 $1, to, date - - $2
    (?:the )?(<nth>) (?:and|&|or) (?:the )?(<nth>) (?:of )?(<month>): date - $3 $1, and, date - - $2
    (?:the )?(\d\d?)(?:st|nd|rd|th)(?! (?:floor|time|street|avenue|birthday|grade)): date - - $1
    on the (<ordinal>)(?! of| <month>): date - - $1
    (?:the )?(<nth>) of (this|next|last) month: month $2 $1
    early morning|dawn|first thing: part 4 9
    <no_greeting>mornings?: part 6 12
    late morning: part 10 12
    noon|midday|lunch ?time|lunch: part 11 14 12
    <no_greeting>afternoons?: part 12 18
    early afternoon: part 12 15
    late afternoon: part 15 18
    dusk|early evening: part 17 20
    <no_greeting>evenings?: part 18 24
    late evening: part 21 24
    overnight|night|nighttime: part 18 30
    midnight: part 23 25 24
    daytime|during the day: part 6 18
    all day: part 0 24
    (<n>)(?:[:.](\d\d))? ?(<half>): clock $1 $2 $3
    (0\d|1[3-9]|2[0-4]):(\d\d): exact $1 $2
    (\d\d?):(\d\d): clock $1 $2
    (<n>) o'?clock: clock $1 0
    half past (<n>): clock $1 30
    (?:a )?quarter past (<n>): clock $1 15
    (?:(?<=at )|(?<=after )|(?<=before )|(?<=until )|(?<=till )|(?<=by ))(<n>)(?=$|[?,!]|\.(?!\d)| (?:in|on|this|to|at|next|<weekday>)): clock $1 0
    (<n>)(?::(\d\d))?<to>(<n>)(?::(\d\d))? ?(<half>): clock $1 $2, to, clock $3 $4 $5
    (?<=between )(<n>)(?::(\d\d))? and (<n>)(?::(\d\d))? ?(<half>): clock $1 $2, to, clock $3 $4 $5
    (?:(?<=between )|(?<=from ))(<n>) (?:and|to|until|till) (<n>)(?= (?:in the|this|today|tomorrow|tonight|on|o'?clock)): clock $1 0, to, clock $2 0
    'new year''?s(?: day)?': date - 1 1
    'valentine''?s(?: day)?': date - 2 14
    independence day: date - 7 4
    halloween: date - 10 31
    (?:christmas|xmas) eve: date - 12 24
    '(?:christmas|xmas)(?: day)?(?! <landform>)': date - 12 25
    boxing day: date - 12 26
    new year'?s eve: date - 12 31
    (?:chinese|lunar) new year|spring festival: holiday CN Spring_Festival 1
    '(?:mlk|martin luther king(?: jr\.?)?) day': holiday US Luther 1
    st\.? patrick'?s day: holiday US Patrick 1
    good friday: holiday US Good_Friday 1
    'easter(?: sunday| day)?(?! <landform>)': holiday US Easter_Sunday 1
    easter monday: holiday US Easter_Sunday 2
    mother'?s day: holiday US Mother 1
    father'?s day: holiday US Father 1
    memorial day: holiday US Memorial 1
    labor day: holiday US Labor 1
    'thanksgiving(?: day)?': holiday US Thanksgiving 1
    '(?:in|for|during) (<month>)(?! \d\d?\b| the| <nth>\b)(?:,? (\d{4}))?': whole_month $2 $1
    (january|february|september|october|november|december)(?:,? (\d{4}))?: whole_month $2 $1
    (this|next|last) month: months_on $1
    # These speak of a time without naming its days, so the agent asks.
    (?:[a-z]+'s|labour|presidents'?|veterans|australia|canada) day|birthday|fortnight|(?:bank )?holidays?|weekdays?|mid-?week|month(?:ly)?: unclear
    (?:this|next|last|the|in|in the|following) (?:month|year|spring|summer|autumn|fall|winter): unclear
    <count>[ -](?:months?|years?): months
    (?:mid|early|late|of|next|this|last)[ -]<month>|(?:in|of|for|during) (?:19|20)\d\d|(?:end|start|beginning|middle) of (?:the|this|next|last) month: unclear
    (?:the )?(?:end|start|beginning|middle) of (?:the |this |next )?week|(?:early|late) next week|after next|quarter to <n>|(?:the )?following week(?:end)?|\d\d?\.\d\d?\.\d{4}|\d\d\.[01]\d\.: unclear
    '(?:the )?(?:week|weekend|<weekday>) after(?: that)?(?=[?.!]|$)': unclear
