import { graphql, type ResultOf } from "@/api/graphql";

export const PrizeQuery = graphql(`
  query Prize($site: String!) {
    site(slug: $site) {
      prizeInvitesNeeded
      viewerWins { id title isClaimed week { startsOn endsOn } }
      prize {
        title details imageUrl endsAt
        leader { displayName points isViewer }
        viewerEligibility { isEligible required missing inviteCount }
      }
    }
  }
`);

export const PastPrizesQuery = graphql(`
  query PastPrizes($site: String!, $after: String) {
    site(slug: $site) {
      pastPrizes(first: 10, after: $after) {
        edges { node { title isDecided week { startsOn endsOn } winner { displayName points isViewer } } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
`);

export const PrizeClaim = graphql(`
  mutation PrizeClaim($input: PrizeClaimInput!) { prizeClaim(input: $input) { errors { code field message } } }
`);

type PrizeSite = NonNullable<ResultOf<typeof PrizeQuery>["site"]>;
export type Prize = PrizeSite["prize"];
export type Win = PrizeSite["viewerWins"][number];
