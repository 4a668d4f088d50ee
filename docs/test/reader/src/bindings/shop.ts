export declare function refund(orderId: string, amount: number): { receipt: string };
