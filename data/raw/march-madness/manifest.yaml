manifest_version: 2
title: March Madness
description: >-
  Eighteen seasons of US men's college basketball (NCAA Division I). The items are the teams that
  the source selects for each year's tournament, and the evidence is every Division I game up to a
  week before Selection Sunday. Few of the selected teams have met, so direct wins leave vast
  numbers of rankings optimal, and wins through common opponents narrow them down. Twenty
  whole seasons, with all teams and all games, are hard instances of LOP.
source: >-
  Games from Kenneth Massey's masseyratings.com, compiled by IGARDS
url: https://github.com/IGARDS/marchmadness_study
licence: MIT (repository), © 2020 IGARDS
citation: >-
  Anderson, Tat, Ward, Langville and Pedings-Behling, Developing a Ranking Problem Library (RPLIB)
  from a data-oriented perspective, arXiv:2206.11258 (2022).
bibtex: |
  @misc{anderson2022rplib,
    author = {Anderson, P. E. and Tat, B. and Ward, C. and Langville, A. N. and Pedings-Behling, K. E.},
    title = {Developing a Ranking Problem Library ({RPLIB}) from a data-oriented perspective},
    year = {2022},
    eprint = {2206.11258},
    archiveprefix = {arXiv}
  }
redistribute: false

format: massey
time_limit: 600
memory_gb: 8
tags: {sport: basketball, items: teams}
datasets:
  - name: "{year}"
    title: March Madness {year}
    description: All Division I games until {until}. Ratings use every team, and show the selected ones.
    file: "{year}games.txt"
    read:
      teams: "{year}teams.txt"
      select_file: "{year}MadnessTeams.txt"
      until: "{until}"
      aliases: "{aliases}"
    tags: {season: "{year}", partial: "the games up to {until}, a week before Selection Sunday"}
    each:
      - {year: 2002, until: 2002-03-03, aliases: {}}
      - {year: 2003, until: 2003-03-09, aliases: {W_Kentucky: WKU}}
      - {year: 2004, until: 2004-03-07, aliases: {}}
      - {year: 2005, until: 2005-03-06, aliases: {}}
      - {year: 2006, until: 2006-03-05, aliases: {}}
      - {year: 2007, until: 2007-03-04, aliases: {}}
      - {year: 2008, until: 2008-03-09, aliases: {W_Kentucky: WKU}}
      - {year: 2009, until: 2009-03-08, aliases: {W_Kentucky: WKU}}
      - {year: 2010, until: 2010-03-07, aliases: {}}
      - {year: 2011, until: 2011-03-06, aliases: {}}
      - {year: 2012, until: 2012-03-04, aliases: {W_Kentucky: WKU}}
      - {year: 2013, until: 2013-03-10, aliases: {W_Kentucky: WKU}}
      - {year: 2014, until: 2014-03-09, aliases: {Cal_Poly_SLO: Cal_Poly, ULL: Louisiana}}
      - {year: 2015, until: 2015-03-08, aliases: {}}
      - {year: 2016, until: 2016-03-06, aliases: {IPFW: PFW}}
      - {year: 2017, until: 2017-03-05, aliases: {}}
      - {year: 2018, until: 2018-03-04, aliases: {}}
      - {year: 2022, until: 2022-03-06, aliases: {Texas_So: TX_Southern, Texas_AM_CC: TAM_C._Christi}}
    datasets:
      - name: "{year}-{recipe}"
        title: March Madness {year}, {recipe}
        description: "{evidence}, until {until}."
        recipe: "{recipe}"
        each:
          - {recipe: direct, evidence: Wins of one selected team over another}
          - {recipe: indirect, evidence: Wins over any team that beat another selected team}
          - {recipe: combined, evidence: Direct plus indirect wins among the selected teams}
  - name: "{year}-all"
    title: Division I in {year}, all games
    description: Wins of each Division I team over each other in the whole season.
    file: "{year}games.txt"
    read: {teams: "{year}teams.txt"}
    recipe: direct
    methods: [lop]
    time_limit: 30
    tags: {season: "{year}"}
    each:
      year: [2002, 2003, 2004, 2005, 2006, 2007, 2008, 2009, 2010, 2011, 2012, 2013, 2014, 2015,
        2016, 2017, 2018, 2019, 2021, 2022]

# Model-labelled: a language model wrote these names from memory. They are not the source's, and
# no result depends on them.
also_known_as:
  Air_Force: [Air Force, Falcons]
  Alabama: [Alabama, Crimson Tide]
  Alabama_A&M: [Alabama A&M]
  Alabama_St: [Alabama State]
  Albany_NY: [Albany]
  Alcorn_St: [Alcorn State]
  American_Univ: [American University]
  Arizona: [Arizona, Wildcats]
  Arizona_St: [Arizona State, Sun Devils]
  Ark_Little_Rock: [Arkansas–Little Rock]
  Ark_Pine_Bluff: [Arkansas–Pine Bluff]
  Arkansas: [Arkansas, Razorbacks]
  Auburn: [Auburn, Tigers]
  Austin_Peay: [Austin Peay]
  BYU: [Brigham Young, Cougars]
  Baylor: [Baylor, Bears]
  Boise_St: [Boise State, Broncos]
  Boston_College: [Boston College, Eagles]
  Boston_Univ: [Boston University]
  Butler: [Butler, Bulldogs]
  CS_Fullerton: [Cal State Fullerton]
  CS_Northridge: [Cal State Northridge]
  C_Michigan: [Central Michigan]
  Cal_Poly: [Cal Poly]
  California: [California, Cal, Berkeley, Golden Bears]
  Central_Conn: [Central Connecticut]
  Cincinnati: [Cincinnati, Bearcats]
  Clemson: [Clemson, Tigers]
  Cleveland_St: [Cleveland State]
  Coastal_Car: [Coastal Carolina]
  Col_Charleston: [College of Charleston]
  Colorado: [Colorado, Buffaloes]
  Colorado_St: [Colorado State, Rams]
  Connecticut: [Connecticut, UConn, Huskies]
  Coppin_St: [Coppin State]
  Creighton: [Creighton, Bluejays]
  Davidson: [Davidson, Wildcats]
  Dayton: [Dayton, Flyers]
  Delaware_St: [Delaware State]
  Detroit: [Detroit Mercy]
  Duke: [Duke, Blue Devils]
  ETSU: [East Tennessee State]
  E_Kentucky: [Eastern Kentucky]
  E_Washington: [Eastern Washington]
  FL_Atlantic: [Florida Atlantic, FAU]
  FL_Gulf_Coast: [Florida Gulf Coast, FGCU]
  F_Dickinson: [Fairleigh Dickinson]
  Florida: [Florida, Gators]
  Florida_A&M: [Florida A&M]
  Florida_St: [Florida State, FSU, Seminoles]
  G_Washington: [George Washington]
  George_Mason: [George Mason]
  Georgetown: [Georgetown, Hoyas]
  Georgia: [Georgia, Bulldogs]
  Georgia_St: [Georgia State]
  Georgia_Tech: [Georgia Tech, Yellow Jackets]
  Gonzaga: [Gonzaga, Bulldogs, Zags]
  Hawaii: [Hawaii, Rainbow Warriors]
  High_Point: [High Point]
  Holy_Cross: [Holy Cross]
  Houston: [Houston, Cougars]
  IL_Chicago: [Illinois–Chicago, UIC]
  Illinois: [Illinois, Fighting Illini]
  Indiana: [Indiana, Hoosiers]
  Indiana_St: [Indiana State]
  Iowa: [Iowa, Hawkeyes]
  Iowa_St: [Iowa State, Cyclones]
  Jackson_St: [Jackson State]
  Jacksonville_St: [Jacksonville State]
  James_Madison: [James Madison]
  Kansas: [Kansas, Jayhawks]
  Kansas_St: [Kansas State, Wildcats]
  Kent: [Kent State]
  Kentucky: [Kentucky, Wildcats]
  LSU: [Louisiana State, Tigers]
  La_Salle: [La Salle]
  Long_Beach_St: [Long Beach State]
  Long_Island: [Long Island, LIU]
  Louisiana: [Louisiana, Louisiana–Lafayette]
  Louisville: [Louisville, Cardinals]
  Loyola-Chicago: [Loyola Chicago, Ramblers]
  Loyola_MD: [Loyola Maryland]
  MS_Valley_St: [Mississippi Valley State]
  MTSU: [Middle Tennessee State]
  Marquette: [Marquette, Golden Eagles]
  Maryland: [Maryland, Terrapins]
  Massachusetts: [Massachusetts, UMass]
  McNeese_St: [McNeese State]
  Memphis: [Memphis, Tigers]
  Miami_FL: [Miami (Florida), Hurricanes]
  Miami_OH: [Miami (Ohio)]
  Michigan: [Michigan, Wolverines]
  Michigan_St: [Michigan State, Spartans]
  Minnesota: [Minnesota, Golden Gophers]
  Mississippi: [Mississippi, Ole Miss]
  Mississippi_St: [Mississippi State]
  Missouri: [Missouri, Tigers]
  Monmouth_NJ: [Monmouth]
  Montana_St: [Montana State]
  Morehead_St: [Morehead State]
  Morgan_St: [Morgan State]
  Mt_St_Mary's: [Mount St. Mary's]
  Murray_St: [Murray State]
  NC_A&T: [North Carolina A&T]
  NC_Central: [North Carolina Central]
  NC_State: [North Carolina State, Wolfpack]
  N_Colorado: [Northern Colorado]
  N_Dakota_St: [North Dakota State]
  N_Kentucky: [Northern Kentucky]
  Nebraska: [Nebraska, Cornhuskers]
  Nevada: [Nevada, Wolf Pack]
  New_Mexico: [New Mexico, Lobos]
  New_Mexico_St: [New Mexico State]
  Norfolk_St: [Norfolk State]
  North_Carolina: [North Carolina, UNC, Tar Heels]
  North_Dakota: [North Dakota]
  North_Florida: [North Florida]
  North_Texas: [North Texas]
  Northern_Iowa: [Northern Iowa]
  Northwestern_LA: [Northwestern State]
  Notre_Dame: [Notre Dame, Fighting Irish]
  Ohio_St: [Ohio State, Buckeyes]
  Oklahoma: [Oklahoma, Sooners]
  Oklahoma_St: [Oklahoma State, Cowboys]
  Old_Dominion: [Old Dominion]
  Oral_Roberts: [Oral Roberts]
  Oregon: [Oregon, Ducks]
  Oregon_St: [Oregon State, Beavers]
  PFW: [Purdue Fort Wayne, IPFW]
  Penn: [Pennsylvania]
  Penn_St: [Penn State, Nittany Lions]
  Pittsburgh: [Pittsburgh, Pitt, Panthers]
  Portland_St: [Portland State]
  Providence: [Providence, Friars]
  Purdue: [Purdue, Boilermakers]
  Rhode_Island: [Rhode Island]
  Robert_Morris: [Robert Morris]
  Rutgers: [Rutgers, Scarlet Knights]
  SE_Louisiana: [Southeastern Louisiana]
  SF_Austin: [Stephen F. Austin]
  SMU: [Southern Methodist]
  S_Carolina_St: [South Carolina State]
  S_Dakota_St: [South Dakota State]
  S_Illinois: [Southern Illinois]
  Sam_Houston_St: [Sam Houston State]
  San_Diego: [San Diego]
  San_Diego_St: [San Diego State, Aztecs]
  San_Francisco: [San Francisco]
  Santa_Barbara: [UC Santa Barbara, UCSB]
  Seton_Hall: [Seton Hall, Pirates]
  South_Alabama: [South Alabama]
  South_Carolina: [South Carolina, Gamecocks]
  South_Florida: [South Florida, USF, Bulls]
  Southern_Miss: [Southern Mississippi]
  Southern_Univ: [Southern University]
  St_Bonaventure: [St. Bonaventure]
  St_John's: [St. John's]
  St_Joseph's_PA: [Saint Joseph's]
  St_Louis: [Saint Louis]
  St_Mary's_CA: [Saint Mary's]
  St_Peter's: [Saint Peter's, Peacocks]
  Stanford: [Stanford, Cardinal]
  Stony_Brook: [Stony Brook]
  Syracuse: [Syracuse, Orange]
  TAM_C._Christi: [Texas A&M–Corpus Christi]
  TCU: [Texas Christian, Horned Frogs]
  TX_Southern: [Texas Southern]
  Temple: [Temple, Owls]
  Tennessee: [Tennessee, Volunteers]
  Texas: [Texas, Longhorns]
  Texas_A&M: [Texas A&M, Aggies]
  Texas_Tech: [Texas Tech, Red Raiders]
  UAB: [Alabama–Birmingham]
  UCF: [Central Florida]
  UCLA: [UCLA, Bruins]
  UC_Davis: [UC Davis]
  UC_Irvine: [UC Irvine]
  ULL: [Louisiana, Louisiana–Lafayette]
  UMBC: [Maryland–Baltimore County]
  UNC_Asheville: [UNC Asheville]
  UNC_Greensboro: [UNC Greensboro]
  UNC_Wilmington: [UNC Wilmington]
  UNLV: [Nevada–Las Vegas, Rebels]
  USC: [Southern California, Trojans]
  UTEP: [Texas–El Paso]
  UT_Arlington: [Texas–Arlington]
  UT_San_Antonio: [Texas–San Antonio, UTSA]
  Utah: [Utah, Utes]
  Utah_St: [Utah State, Aggies]
  VA_Commonwealth: [Virginia Commonwealth, VCU]
  Vanderbilt: [Vanderbilt, Commodores]
  Villanova: [Villanova, Wildcats]
  Virginia: [Virginia, UVA, Cavaliers]
  Virginia_Tech: [Virginia Tech, Hokies]
  WI_Milwaukee: [Wisconsin–Milwaukee]
  WKU: [Western Kentucky]
  W_Kentucky: [Western Kentucky, WKU]
  W_Michigan: [Western Michigan]
  Wake_Forest: [Wake Forest, Demon Deacons]
  Washington: [Washington, Huskies]
  Washington_St: [Washington State, Cougars]
  Weber_St: [Weber State]
  West_Virginia: [West Virginia, Mountaineers]
  Wichita_St: [Wichita State, Shockers]
  Wisconsin: [Wisconsin, Badgers]
  Wright_St: [Wright State]
  Wyoming: [Wyoming, Cowboys]
  Xavier: [Xavier, Musketeers]

linked:
  - url: https://raw.githubusercontent.com/IGARDS/marchmadness_study/9d9ff59d7f2fce0cc8c9e9646bf83f4d0f0edf27/data/
    files:
      2002MadnessTeams.txt: be96a3d1805d296cd3b827711a7b1b6e666e0ff214cca7c9337eed07a99e3f60
      2002games.txt: c2e72ea0173bde476c7319fb401cd395d972050426faa3f08f4588c0d7532529
      2002teams.txt: 65d91e0f5d2f63943cb24b0b5b74c5be49be88e0636a8b86371a112358ccd86e
      2003MadnessTeams.txt: 19c94c917dd5c9676c3d03c5e367d26097a531799c155271cc628fdab79bd2fb
      2003games.txt: 5acf8dc09e076c3c62d371f8f795ac677fff3de5e47bf6ea5d9241f4e3752413
      2003teams.txt: 67283e34a2ae6d07b0b855fd35d7b3076aa873ba2971c2fb4ac90ed50d959f86
      2004MadnessTeams.txt: 3cb84a254d9acc0d82e7b9635fbb75c3724b09f2db1698c7d053322e042ef9ff
      2004games.txt: 0570bf4eae6a5ec95a6cb33a8a77a39c1f11ffa1973ff30e98247a974d4628da
      2004teams.txt: 29b9c680eeac765ef02bd9f2a4ab23f2a63b123cea92f25bd4fbd1e266e49b8d
      2005MadnessTeams.txt: 7245fde0f2e7f1a87919927f24456f60136f1a537b5a0bec7649e8808dd3df1d
      2005games.txt: 1c2a0cb59d1759a4ab84d80b6894eb828a07a94c36b8c144830bf2298570a1a6
      2005teams.txt: 5566322a15a52ae1ce5bd3efc53be9172264056ad5b8eb5dc2d3d90f8cb7660e
      2006MadnessTeams.txt: 9cbc7a474da616095b279cc2e6aa6c3eaa4e3557efc872ce6772e3032251dc5a
      2006games.txt: ff9c61d3b4f713db3ceb82bf1da9ef01cb63ecb091e152b72860785e24a81793
      2006teams.txt: 43d68138a1dedae98174bd23bc6dd85df389fff45cfbce2c091ac41e9a377342
      2007MadnessTeams.txt: f02e40a504708427be33eb3a99293e5d1b885506276bb7bab6c8e3bf9c88fb8e
      2007games.txt: 2ff9416f20f1bebcae8a455a5f2ee7267f3c230d66038066662b0b54541b1c2b
      2007teams.txt: 518a356711aa4eac0285e542f754fc8fb320191a82e8007aa757a1c33ce7ce05
      2008MadnessTeams.txt: 02a176a45bb9a754ca66b0941e7321ae93031b9570af7b40fca386dc101d3227
      2008games.txt: aa273d5e2832c536562bb067fc485cfdc9fb258896a5afc6a1cc8dbb87a15c06
      2008teams.txt: dfe2714dad5f4b0a74c914a779826db42b069554060c1bfccbd65b0ee1be9fe4
      2009MadnessTeams.txt: d19477ba813d23a24063cb02eb18c3d3f93a1d0d3289e5d196be1a5293f52225
      2009games.txt: b1b9db79ea0373eabc05bb40b59b81b35477f0e90e8f59dcfafff6214c385f40
      2009teams.txt: ddd189f4ac4b3390c6c06123d0c2bec4eb66c5911e3230da50a50c11d8ca11cb
      2010MadnessTeams.txt: 14ca81714d22b4dd795b494404a5a85b5558749a62b55655b5f0fe91ee0bc50f
      2010games.txt: 946eecf35e39964be5298c939b984864d2648b140aed89549e1e5ade17af6f53
      2010teams.txt: ddd189f4ac4b3390c6c06123d0c2bec4eb66c5911e3230da50a50c11d8ca11cb
      2011MadnessTeams.txt: 05b76138583eeba12cfbb753d136cddfa19be3a9e8886a52dbe6ab248980512b
      2011games.txt: cfad81e5829fb75caf44053c536bc02bdaa468fee4bf35627e24527b7a210433
      2011teams.txt: 6fbfa402f3926cacedd4086c152090ef7ac48fd96a6cac096220ccd43dec2692
      2012MadnessTeams.txt: 4676371ea3aaa52293ac7ab48cca02edb8557e92defa034ca9354fcfcad78a52
      2012games.txt: cd766d1a34ee1f346f03978f68c21f28c25dda995838e0ea1192314bb786591c
      2012teams.txt: 3959511a27417fb735b37e15889c42e5dcc7a688167ed0a93f8e5aea28da04cc
      2013MadnessTeams.txt: 13bbb9712f5e50f6087df6676ae4d647a482f5a49e27a057a2acad7dbca4071a
      2013games.txt: ee2c481383ad7c2f742db12d6f573083adf9b303d637ec519f572f7d07ae9435
      2013teams.txt: f097563db76eafab2f53ace9f3587b292e5dfc6533d7b419c68ca3eea15eb903
      2014MadnessTeams.txt: 7e7f85293653e68a47578c0fdb9aab99379bfa29d74c977c5b7331731777a924
      2014games.txt: 25c7d47309e29a9cf19358138c78bae23d8ae139bb243147f952157cd36c649a
      2014teams.txt: e025c7660432b93098183ed6b968a74957830fd2285a37685e6ccfa618921704
      2015MadnessTeams.txt: 836438d801e1a070f5c0d2a7125885e0bd39f1438b36b15360fa83174aca5d3c
      2015games.txt: 58643c2e5a1e2ebf37474995b26d80993e576983d6fe96f32faf6bc0cf91d163
      2015teams.txt: e025c7660432b93098183ed6b968a74957830fd2285a37685e6ccfa618921704
      2016MadnessTeams.txt: f76b19973c05b8a25af89b9772523b99b6b2b16ab38938844571b2dbb8484558
      2016games.txt: e86c63d2a40c3cfec13f0db0b465489a38e94794b68b99e65e926548c0024df2
      2016teams.txt: e025c7660432b93098183ed6b968a74957830fd2285a37685e6ccfa618921704
      2017MadnessTeams.txt: 55bcd87963198f89b6a1b85a154e0f8bfbf7915eabe5181f82310057fca2c937
      2017games.txt: 7f83b30c85631890a1fe7ebe8d4e5df249fcbabcd730519a4c17bc02faa09b8f
      2017teams.txt: e025c7660432b93098183ed6b968a74957830fd2285a37685e6ccfa618921704
      2018MadnessTeams.txt: bfefc86b712a9ee77380da4903a599b122d4641b25a16127877e64cb5edee14d
      2018games.txt: de01670ed502bcb4a83416b697610da4259c2a8670c414e35a84b782ea621b21
      2018teams.txt: e025c7660432b93098183ed6b968a74957830fd2285a37685e6ccfa618921704
      2019games.txt: d45e6bff118876a9ee9fde6c8e9e448ff15eadb8509ba88bc34887c238e27041
      2019teams.txt: 0e792bc7e74049205d67a4ed4075f64383b72998fbc6565a50352abd1a200725
      2021games.txt: 003b8b32dde0325d161c6291b34b6ec33d208397213584b33b823128e744363c
      2021teams.txt: addd3b6a7e41d5903fa26d052ee073df4fb2a6472f7da05526d63fa8615a741f
      2022MadnessTeams.txt: 476b7e936c211a744061bccc3ac5f3ba8a05e4d7945a1fc3a10e924a5ad2845d
      2022games.txt: 627db9629342231c351fa07a8d9cb54eaa28926ac671c303001551127411d21e
      2022teams.txt: bab3bf80d5e6b6d84b6692c3cecbaa2c0021cc430966ef8de60113a5e004e721
